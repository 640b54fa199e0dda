package fairmark;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Map;

/** Patches a program as it is loaded, where a spec's own command has compiled it. Libraries are left as they are. */
public final class Agent implements ClassFileTransformer {
    private Agent() {}

    public static void premain(String options, Instrumentation instrumentation) {
        instrumentation.addTransformer(new Agent());
    }

    @Override
    public byte[] transform(Module module, ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] code) {
        boolean isOwn = !module.isNamed() && name != null && !name.matches("(fairmark|org|junit)/.*");
        return isOwn ? new Patcher("program", "").patchAll(Map.of(name, code)).get(name) : null;
    }
}
