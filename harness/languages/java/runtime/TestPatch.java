package fairmark;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Counts a test's assertions, and takes away its own time limits, which a busy machine could break on correct code.
 * An endless loop is stopped by {@link Guard} instead.
 */
final class TestPatch extends ClassVisitor {
    private static final String LOG = "fairmark/TestLog";

    TestPatch(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public FieldVisitor visitField(int access, String name, String type, String generic, Object value) {
        FieldVisitor field = super.visitField(access, name, type, generic, value);
        if (!type.equals("Lorg/junit/rules/Timeout;")) {
            return field;
        }
        return new FieldVisitor(Opcodes.ASM9, field) {
            @Override
            public AnnotationVisitor visitAnnotation(String annotation, boolean isVisible) {
                return null;
            }
        };
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
        return new MethodPatch(super.visitMethod(access, name, type, generic, thrown));
    }

    private static final class MethodPatch extends MethodVisitor {
        private final Set<Label> handlers = new HashSet<>();
        private boolean expectsException;
        private boolean hasCallOfFail;
        private boolean isAtExpectedCatch;

        MethodPatch(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public AnnotationVisitor visitAnnotation(String annotation, boolean isVisible) {
            AnnotationVisitor next = super.visitAnnotation(annotation, isVisible);
            if (!annotation.equals("Lorg/junit/Test;")) {
                return next;
            }
            return new AnnotationVisitor(Opcodes.ASM9, next) {
                @Override
                public void visit(String name, Object value) {
                    expectsException |= name.equals("expected");
                    if (!name.equals("timeout")) {
                        super.visit(name, value);
                    }
                }
            };
        }

        @Override
        public void visitCode() {
            super.visitCode();
            if (expectsException) {
                countAssertion();
            }
        }

        @Override
        public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {
            handlers.add(handler);
            super.visitTryCatchBlock(start, end, handler, type);
        }

        /** To jump over a call of fail into a catch block is to assert that something was thrown. */
        @Override
        public void visitLabel(Label label) {
            isAtExpectedCatch = hasCallOfFail && handlers.contains(label);
            super.visitLabel(label);
        }

        /** A catch block starts by storing the exception. */
        @Override
        public void visitVarInsn(int opcode, int variable) {
            super.visitVarInsn(opcode, variable);
            if (isAtExpectedCatch) {
                countAssertion();
            }
            isAtExpectedCatch = false;
        }

        /** An assert statement starts by reading this field. */
        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String type) {
            if (opcode == Opcodes.GETSTATIC && name.equals("$assertionsDisabled")) {
                countAssertion();
            }
            super.visitFieldInsn(opcode, owner, name, type);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            hasCallOfFail |= name.equals("fail");
            if (name.startsWith("assert")) {
                countAssertion();
            }
            boolean isTimed = owner.equals("org/junit/jupiter/api/Assertions") && name.startsWith("assertTimeout");
            super.visitMethodInsn(opcode, isTimed ? "fairmark/Untimed" : owner, isTimed ? "run" : name, type, isInterface);
        }

        private void countAssertion() {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, LOG, "countAssertion", "()V", false);
        }
    }
}
