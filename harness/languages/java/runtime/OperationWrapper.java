package fairmark;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Renames each declared operation of a class, and puts in its place a method that calls {@link Operations}. The class
 * keeps its name and its fields, so a test that reads them still works.
 */
final class OperationWrapper extends ClassVisitor {
    private static final Method CALL = Method.getMethod("Object call(Object, Class, String, Object[])");
    private static final int NOT_WRAPPED = Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT | Opcodes.ACC_SYNTHETIC;

    /** {@code parameters} is a pattern for the part of a descriptor between its brackets. */
    private record Operation(String id, String name, String parameters) {
        boolean is(String methodName, String descriptor) {
            return name.equals(methodName) && descriptor.substring(1, descriptor.indexOf(')')).matches(parameters);
        }
    }

    private final Type owner;
    private final List<Operation> unwrapped = new ArrayList<>();
    private boolean extendsObject;

    /** Each line of {@code wrapped} has, between tabs, a pattern for a class's binary name and an Operation's parts. */
    OperationWrapper(ClassVisitor next, String className, String wrapped) {
        super(Opcodes.ASM9, next);
        owner = Type.getObjectType(className.replace('.', '/'));
        for (String line : wrapped.lines().toList()) {
            String[] parts = line.split("\t", -1);
            if (className.matches(parts[0])) {
                unwrapped.add(new Operation(parts[1], parts[2], parts[3]));
            }
        }
    }

    @Override
    public void visit(int version, int access, String name, String generic, String parent, String[] interfaces) {
        extendsObject = "java/lang/Object".equals(parent);
        super.visit(version, access, name, generic, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
        Operation operation = unwrapped.stream().filter(candidate -> candidate.is(name, type)).findFirst().orElse(null);
        if (operation == null || (access & NOT_WRAPPED) != 0) {
            return super.visitMethod(access, name, type, generic, thrown);
        }
        unwrapped.remove(operation);
        writeWrapper(super.visitMethod(access, name, type, generic, thrown), new Method(name, type), operation.id());
        int hidden = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;
        return super.visitMethod(hidden, Operations.OWN_PREFIX + operation.id(), type, null, null);
    }

    /** Tests of a toString that was never written still compile, so there must be one for the spec to mend. */
    @Override
    public void visitEnd() {
        Method toString = Method.getMethod("String toString()");
        for (Operation operation : unwrapped) {
            if (extendsObject && operation.is(toString.getName(), toString.getDescriptor())) {
                MethodVisitor added = super.visitMethod(Opcodes.ACC_PUBLIC, "toString", toString.getDescriptor(), null, null);
                writeWrapper(added, toString, operation.id());
            }
        }
        super.visitEnd();
    }

    private void writeWrapper(MethodVisitor target, Method method, String id) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, method, target);
        code.visitCode();
        code.loadThis();
        code.push(owner);
        code.push(id);
        code.loadArgArray();
        code.invokeStatic(Type.getObjectType("fairmark/Operations"), CALL);
        code.unbox(method.getReturnType());
        code.returnValue();
        code.endMethod();
    }
}
