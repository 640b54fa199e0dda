package fairmark;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class of JUnit 5 tests on the Jupiter engine. */
final class JupiterSuite implements TestExecutionListener {
    private static final Launcher LAUNCHER = LauncherFactory.create(LauncherConfig.builder()
        .enableTestEngineAutoRegistration(false)
        .enableTestExecutionListenerAutoRegistration(false)
        .addTestEngines(new JupiterTestEngine())
        .build());

    private final Class<?> suite;
    private final TestLog log;
    private final Map<String, Integer> runsByMethod = new HashMap<>();

    private JupiterSuite(Class<?> suite, TestLog log) {
        this.suite = suite;
        this.log = log;
    }

    static void run(Class<?> suite, TestLog log) {
        JupiterSuite run = new JupiterSuite(suite, log);
        PostDiscoveryFilter withoutSkipped =
            test -> FilterResult.includedIf(!log.isSkipped(run.nameOf(test.getSource().orElse(null))));
        LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClass(suite))
            .filters(withoutSkipped)
            .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled")
            .build();
        LAUNCHER.execute(request, run);
    }

    private String nameOf(TestSource source) {
        if (!(source instanceof MethodSource method)) {
            return suite.getSimpleName();
        }
        String className = method.getClassName().substring(method.getClassName().lastIndexOf('.') + 1);
        return className.replace('$', '.') + "." + method.getMethodName();
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            log.enter(nameOf(test.getSource().orElse(null)));
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        boolean hasFailed = result.getStatus() == TestExecutionResult.Status.FAILED;
        if (!test.isTest() && !hasFailed) {
            return;
        }
        // A parameterised method is several tests, and each must count on its own.
        String name = nameOf(test.getSource().orElse(null));
        int run = runsByMethod.merge(name, 1, Integer::sum);
        log.finish(run == 1 ? name : name + " (" + run + ")", hasFailed ? result.getThrowable().orElse(null) : null);
    }
}
