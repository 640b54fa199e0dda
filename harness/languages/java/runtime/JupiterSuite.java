package fairmark;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    private static final Pattern CASE_NUMBER = Pattern.compile(":#(\\d+)]");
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
            String name = nameOf(test.getSource().orElse(null));
            String numbers = CASE_NUMBER.matcher(test.getUniqueId()).results()
                .map(found -> "[" + found.group(1) + "]").collect(Collectors.joining());
            String shown = test.getDisplayName();
            boolean isPlain = shown.startsWith(name.substring(name.lastIndexOf('.') + 1) + "(");
            log.enter(name);
            log.label(name + numbers, isPlain ? name : name + " " + shown);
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
        String unit = run == 1 ? name : name + " (" + run + ")";
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            log.abandon(unit);
        } else {
            log.finish(unit, hasFailed ? result.getThrowable().orElse(null) : null);
        }
    }
}
