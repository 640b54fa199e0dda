package fairmark;

import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs a class of JUnit 3 or JUnit 4 tests on JUnit 4's own runners. */
final class VintageSuite extends RunListener {
    private final TestLog log;
    private boolean isInTest;
    private boolean isAbandoned;
    private Throwable failure;

    private VintageSuite(TestLog log) {
        this.log = log;
    }

    static void run(Class<?> suite, TestLog log) {
        Runner runner = Request.aClass(suite).getRunner();
        try {
            withoutSkipped(log).apply(runner);
        } catch (NoTestsRemainException allSkipped) {
            return;
        }
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new VintageSuite(log));
        runner.run(notifier);
    }

    private static Filter withoutSkipped(TestLog log) {
        return new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                return !log.isSkipped(nameOf(test));
            }

            @Override
            public String describe() {
                return "the tests that did not bring the suite down";
            }
        };
    }

    private static String nameOf(Description test) {
        String className = test.getClassName().substring(test.getClassName().lastIndexOf('.') + 1).replace('$', '.');
        return test.getMethodName() == null ? className : className + "." + test.getMethodName();
    }

    @Override
    public void testStarted(Description test) {
        isInTest = true;
        failure = null;
        isAbandoned = false;
        log.enter(nameOf(test));
        log.label(nameOf(test), nameOf(test));
    }

    @Override
    public void testAssumptionFailure(Failure found) {
        isAbandoned = true;
    }

    @Override
    public void testFailure(Failure found) {
        if (!isInTest) {
            log.finish(nameOf(found.getDescription()), found.getException());
        } else if (failure == null) {
            failure = found.getException();
        }
    }

    @Override
    public void testFinished(Description test) {
        isInTest = false;
        if (isAbandoned && failure == null) {
            log.abandon(nameOf(test));
        } else {
            log.finish(nameOf(test), failure);
        }
    }
}
