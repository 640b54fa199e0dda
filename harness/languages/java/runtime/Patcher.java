package fairmark;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites compiled classes for their purpose: a program, calls from the driver, or a student's tests. */
final class Patcher {
    /** The low byte of a class file's major version. */
    private static final int VERSION_OFFSET = 7;

    private final String purpose;
    private final String wrapped;

    /** {@code wrapped} lists the methods that faults go round, as {@link OperationWrapper} reads them. */
    Patcher(String purpose, String wrapped) {
        this.purpose = purpose;
        this.wrapped = wrapped;
    }

    Map<String, byte[]> patchAll(Map<String, byte[]> classes) {
        Set<String> threads = new HashSet<>(Set.of("java/lang/Thread"));
        for (byte[] code : classes.values()) {
            ClassReader reader = readerOf(code);
            if ("java/lang/Thread".equals(reader.getSuperName())) {
                threads.add(reader.getClassName());
            }
        }
        Map<String, byte[]> patched = new HashMap<>();
        classes.forEach((name, code) -> patched.put(name, patch(name, code, threads)));
        return patched;
    }

    /** ASM refuses a class from a JDK newer than itself, though the instructions are the same. */
    private static ClassReader readerOf(byte[] code) {
        byte[] asJava17 = code.clone();
        asJava17[VERSION_OFFSET] = (byte) Opcodes.V17;
        return new ClassReader(asJava17);
    }

    private byte[] patch(String className, byte[] code, Set<String> threads) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        boolean isWatched = !purpose.equals("program");
        ClassVisitor next = writer;
        if (purpose.equals("tests")) {
            next = new TestPatch(new OperationWrapper(writer, className, wrapped));
        }
        readerOf(code).accept(new ClassVisitor(Opcodes.ASM9, next) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                MethodVisitor method = super.visitMethod(access, name, type, generic, thrown);
                return new CallRedirect(isWatched ? new WatchPatch(method) : method, threads, isWatched);
            }
        }, 0);
        byte[] patched = writer.toByteArray();
        patched[VERSION_OFFSET] = code[VERSION_OFFSET];
        return patched;
    }
}
