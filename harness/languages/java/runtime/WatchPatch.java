package fairmark;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Tells {@link Guard} of each field that is read, each call and turn of a loop, and each {@code throw new}. */
final class WatchPatch extends MethodVisitor {
    private static final Set<String> SEARCHES = Set.of("contains", "indexOf", "lastIndexOf", "remove");
    private static final Set<String> SCANS = Set.of("min", "max");

    private final Set<Label> passed = new HashSet<>();
    private boolean hasJustConstructed;

    WatchPatch(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        super.visitMethodInsn(Opcodes.INVOKESTATIC, "fairmark/Guard", "enter", "()V", false);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
        if (opcode == Opcodes.GETFIELD) {
            showTopOfStack("read");
        }
        super.visitFieldInsn(opcode, owner, name, type);
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, "fairmark/Guard", "loop", "()V", false);
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
        hasJustConstructed = name.equals("<init>");
        boolean isOnLibrary = owner.startsWith("java/util/") && opcode != Opcodes.INVOKESTATIC;
        if (isOnLibrary && SEARCHES.contains(name) && type.startsWith("(Ljava/lang/Object;)")) {
            super.visitInsn(Opcodes.DUP2);
            String both = "(Ljava/lang/Object;Ljava/lang/Object;)V";
            String hook = name.equals("lastIndexOf") ? "searchBack" : "search";
            super.visitMethodInsn(Opcodes.INVOKESTATIC, "fairmark/Guard", hook, both, false);
        } else if (owner.equals("java/util/Collections") && name.equals("frequency")) {
            super.visitInsn(Opcodes.SWAP);
            showTopOfStack("scan");
            super.visitInsn(Opcodes.SWAP);
        } else if (owner.equals("java/util/Collections") && SCANS.contains(name)
                && type.startsWith("(Ljava/util/Collection;)")) {
            showTopOfStack("scan");
        }
        super.visitMethodInsn(opcode, owner, name, type, isInterface);
    }

    /** A finally block throws again what it has stored in a variable, which is not the student's own throw. */
    @Override
    public void visitVarInsn(int opcode, int variable) {
        hasJustConstructed = false;
        super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.ATHROW && hasJustConstructed) {
            showTopOfStack("throwing");
        }
        super.visitInsn(opcode);
    }

    private void showTopOfStack(String hook) {
        super.visitInsn(Opcodes.DUP);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, "fairmark/Guard", hook, "(Ljava/lang/Object;)V", false);
    }
}
