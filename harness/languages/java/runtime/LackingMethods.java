package fairmark;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;

/** Finds the methods that a class has promised and not written, so that each can be given a stub. */
final class LackingMethods extends TreePathScanner<Void, Void> {
    private final JavacTask task;
    private final List<Map<String, ?>> found = new ArrayList<>();

    private LackingMethods(JavacTask task) {
        this.task = task;
    }

    /** Each has its file, name and signature, and the offset of its class's closing brace. */
    static List<Map<String, ?>> in(JavacTask task, Iterable<? extends CompilationUnitTree> units) {
        LackingMethods scanner = new LackingMethods(task);
        for (CompilationUnitTree unit : units) {
            scanner.scan(unit, null);
        }
        return scanner.found;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        Trees trees = Trees.instance(task);
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        if (trees.getElement(getCurrentPath()) instanceof TypeElement type && isConcrete(type)) {
            long closingBrace = trees.getSourcePositions().getEndPosition(unit, tree) - 1;
            for (ExecutableElement method : unwritten(type)) {
                found.add(Map.of("file", unit.getSourceFile().getName(), "offset", closingBrace,
                    "name", method.getSimpleName().toString(), "signature", signature(type, method)));
            }
        }
        return super.visitClass(tree, unused);
    }

    private static boolean isConcrete(TypeElement type) {
        return type.getKind().isClass() && !type.getModifiers().contains(Modifier.ABSTRACT);
    }

    private static boolean isAbstract(ExecutableElement method) {
        return method.getModifiers().contains(Modifier.ABSTRACT);
    }

    private List<ExecutableElement> unwritten(TypeElement type) {
        List<ExecutableElement> methods = ElementFilter.methodsIn(task.getElements().getAllMembers(type));
        List<ExecutableElement> written = methods.stream().filter(method -> !isAbstract(method)).toList();
        return methods.stream()
            .filter(LackingMethods::isAbstract)
            .filter(promised -> written.stream().noneMatch(method -> haveOneSignature(type, method, promised)))
            .toList();
    }

    private boolean haveOneSignature(TypeElement type, ExecutableElement method, ExecutableElement promised) {
        return method.getSimpleName().equals(promised.getSimpleName())
            && task.getTypes().isSubsignature(seenFrom(type, method), seenFrom(type, promised));
    }

    private ExecutableType seenFrom(TypeElement type, ExecutableElement method) {
        return (ExecutableType) task.getTypes().asMemberOf((DeclaredType) type.asType(), method);
    }

    private String signature(TypeElement type, ExecutableElement method) {
        ExecutableType shape = seenFrom(type, method);
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (int at = 0; at < shape.getParameterTypes().size(); at++) {
            parameters.add(shape.getParameterTypes().get(at) + " parameter" + at);
        }
        // Callers catch what the interface declares, and could not if the stub did not declare it too.
        StringJoiner thrown = new StringJoiner(", ", " throws ", "").setEmptyValue("");
        shape.getThrownTypes().forEach(exception -> thrown.add(exception.toString()));
        return "public " + shape.getReturnType() + " " + method.getSimpleName() + parameters + thrown;
    }
}
