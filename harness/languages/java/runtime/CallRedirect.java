package fairmark;

import java.util.Map;
import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Sends calls that sleep, read the clock, exit or draw random numbers to our own methods of the same name. */
final class CallRedirect extends MethodVisitor {
    private static final String CLOCK = "fairmark/Clock";
    private static final String GUARD = "fairmark/Guard";
    private static final String KEYBOARD = "fairmark/AnnouncingKeyboard";
    private static final Map<String, String> TIME_AND_INPUT = Map.of(
        "java/lang/System.setIn", KEYBOARD,
        "java/lang/Thread.sleep", CLOCK,
        "java/util/concurrent/TimeUnit.sleep", CLOCK,
        "java/lang/System.currentTimeMillis", CLOCK,
        "java/lang/System.nanoTime", CLOCK);
    private static final Map<String, String> EXITS_AND_CHANCE = Map.of(
        "java/lang/System.exit", GUARD,
        "java/lang/Runtime.exit", GUARD,
        "java/lang/Runtime.halt", GUARD,
        "java/lang/Math.random", GUARD);

    private final Set<String> threads;
    private final boolean isWatched;

    /** {@code threads} are the classes in which a bare {@code sleep} is Thread's. */
    CallRedirect(MethodVisitor next, Set<String> threads, boolean isWatched) {
        super(Opcodes.ASM9, next);
        this.threads = threads;
        this.isWatched = isWatched;
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
        if (!isWatched && opcode == Opcodes.GETSTATIC && owner.equals("java/lang/System") && name.equals("in")) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, KEYBOARD, "in", "()" + type, false);
        } else {
            super.visitFieldInsn(opcode, owner, name, type);
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
        boolean isStatic = opcode == Opcodes.INVOKESTATIC;
        boolean isInherited = isStatic && threads.contains(owner) && type.equals("(J)V");
        String called = (isInherited ? "java/lang/Thread" : owner) + "." + name;
        String standIn = TIME_AND_INPUT.getOrDefault(called, isWatched ? EXITS_AND_CHANCE.get(called) : null);
        if (standIn != null) {
            String withReceiver = isStatic ? type : "(L" + owner + ";" + type.substring(1);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, standIn, name, withReceiver, false);
        } else if (isWatched && called.equals("java/util/Random.<init>") && type.equals("()V")) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, GUARD, "seed", "()J", false);
            super.visitMethodInsn(opcode, owner, name, "(J)V", false);
        } else {
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }
    }
}
