import java.time.Instant;
import java.util.Scanner;

/** Loops after its first input. It gives up after a minute, in case nothing stops it. */
public class Main {
    public static void main(String[] args) {
        System.out.print("Name? ");
        new Scanner(System.in).nextLine();
        Instant end = Instant.now().plusSeconds(60);
        while (Instant.now().isBefore(end)) {
            Thread.onSpinWait();
        }
    }
}
