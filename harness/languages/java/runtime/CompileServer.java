package fairmark;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * The warm compiler. It reads student code and never runs it.
 *
 * <pre>
 * request   purpose  wrapped  path text  path text ...
 * answer    {classes: {binary name: Base64}}, or {errors, areSyntax, lacking}
 * </pre>
 */
public final class CompileServer {
    private static final String LACKS_METHOD = "compiler.err.does.not.override.abstract";

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    /** Kept between requests, since opening the JDK's modules and the jars is most of a small compilation. */
    private final StandardJavaFileManager libraries = compiler.getStandardFileManager(null, Locale.ROOT, null);
    private final List<String> options;

    private CompileServer(String classPath) {
        options = List.of("-proc:none", "-implicit:none", "-g", "-nowarn", "-Xlint:none", "-Xmaxerrs", "500",
            // String concatenation through invokedynamic would cost each student's JVM tens of milliseconds.
            "-XDstringConcat=inline", "-classpath", classPath);
    }

    /** The one argument is the class path that student code is compiled against. */
    public static void main(String[] args) throws IOException {
        CompileServer server = new CompileServer(args[0]);
        while (true) {
            Wire.answer(server.compile(Wire.read()));
        }
    }

    private Map<String, ?> compile(List<String> request) throws IOException {
        List<JavaFileObject> sources = new ArrayList<>();
        for (int at = 2; at < request.size(); at += 2) {
            sources.add(new MemoryFiles.Source(request.get(at), request.get(at + 1)));
        }
        MemoryFiles files = new MemoryFiles(libraries);
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, sources);

        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (!errorsIn(diagnostics).isEmpty()) {
            return Map.of("errors", describe(errorsIn(diagnostics)), "areSyntax", true);
        }
        task.analyze();
        if (errorsIn(diagnostics).isEmpty()) {
            task.generate();
        }
        if (errorsIn(diagnostics).isEmpty()) {
            return Map.of("classes", patched(files.classes(), new Patcher(request.get(0), request.get(1))));
        }
        List<Diagnostic<? extends JavaFileObject>> errors = errorsIn(diagnostics);
        boolean lacksMethods = errors.stream().anyMatch(error -> error.getCode().equals(LACKS_METHOD));
        return Map.of("errors", describe(errors), "lacking", lacksMethods ? LackingMethods.in(task, units) : List.of());
    }

    private static List<Diagnostic<? extends JavaFileObject>> errorsIn(DiagnosticCollector<JavaFileObject> all) {
        return all.getDiagnostics().stream().filter(found -> found.getKind() == Diagnostic.Kind.ERROR).toList();
    }

    private static List<Map<String, ?>> describe(List<Diagnostic<? extends JavaFileObject>> errors) {
        List<Map<String, ?>> described = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            String file = error.getSource() == null ? "" : error.getSource().getName();
            described.add(Map.of("file", file, "line", error.getLineNumber(), "offset", error.getPosition(),
                "code", error.getCode(), "message", error.getMessage(Locale.ROOT)));
        }
        return described;
    }

    private static Map<String, String> patched(Map<String, byte[]> classes, Patcher patcher) {
        Map<String, String> encoded = new HashMap<>();
        patcher.patchAll(classes).forEach((name, code) -> encoded.put(name, Base64.getEncoder().encodeToString(code)));
        return encoded;
    }
}
