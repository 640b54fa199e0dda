/** Asks for a name until it gets one, and greets it. */
public class Main {
    public static void main(String[] args) {
        System.out.println("Write your program here.");
    }
}
