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
    private static final String CHANCE = "fairmark/Chance";
    private static final Map<String, String> IN_ALL_CODE = Map.of(
        "java/lang/System.setIn", KEYBOARD,
        "java/lang/Thread.sleep", CLOCK,
        "java/util/concurrent/TimeUnit.sleep", CLOCK,
        "java/lang/System.currentTimeMillis", CLOCK,
        "java/lang/System.nanoTime", CLOCK,
        "java/lang/Math.random", CHANCE,
        "java/lang/StrictMath.random", CHANCE,
        "java/util/UUID.randomUUID", CHANCE,
        "java/util/random/RandomGenerator.getDefault", CHANCE);
    private static final Set<String> EXITS =
        Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");
    /** Calls that gain a last argument, and the method of ours that gives it. */
    private static final Map<String, String> GIVEN_ONE_MORE = Map.of(
        "java/util/Random.<init>()V", CHANCE + " seed J",
        "java/util/SplittableRandom.<init>()V", CHANCE + " seed J",
        "java/util/Collections.shuffle(Ljava/util/List;)V", CHANCE + " generator Ljava/util/Random;",
        "java/util/Date.<init>()V", CLOCK + " currentTimeMillis J");
    /** These cannot be given a seed. */
    private static final Set<String> UNSEEDED = Set.of("java/util/concurrent/ThreadLocalRandom", "java/security/SecureRandom");
    private static final Set<String> DRAWS = Set.of("nextInt", "nextLong", "nextDouble", "nextBoolean");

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
        String standIn = IN_ALL_CODE.getOrDefault(called, isWatched && EXITS.contains(called) ? GUARD : null);
        String oneMore = GIVEN_ONE_MORE.get(called + type);
        if (standIn != null) {
            callStatic(standIn, name, isStatic ? type : "(L" + owner + ";" + type.substring(1));
        } else if (UNSEEDED.contains(owner) && DRAWS.contains(name)) {
            callStatic(CHANCE, name, "(Ljava/util/Random;" + type.substring(1));
        } else if (oneMore != null) {
            String[] source = oneMore.split(" ");
            callStatic(source[0], source[1], "()" + source[2]);
            super.visitMethodInsn(opcode, owner, name, type.replace(")", source[2] + ")"), false);
        } else if (isStatic && owner.startsWith("java/time/") && name.equals("now") && !type.contains("Clock")) {
            int end = type.indexOf(')') + 1;
            callStatic(CLOCK, "clock", type.substring(0, end) + "Ljava/time/Clock;");
            callStatic(owner, name, "(Ljava/time/Clock;)" + type.substring(end));
        } else if ((called + type).equals("java/util/GregorianCalendar.<init>()V")) {
            super.visitInsn(Opcodes.DUP);
            super.visitMethodInsn(opcode, owner, name, type, false);
            callStatic(CLOCK, "set", "(Ljava/util/Calendar;)V");
        } else if (isStatic && called.matches("java/util/(Gregorian)?Calendar.getInstance")) {
            callStatic(owner, name, type);
            super.visitInsn(Opcodes.DUP);
            callStatic(CLOCK, "set", "(Ljava/util/Calendar;)V");
        } else {
            super.visitMethodInsn(opcode, owner, name, type, isInterface);
        }
    }

    private void callStatic(String owner, String name, String type) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, type, false);
    }
}
