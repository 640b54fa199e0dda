import java.util.Scanner;

/** Asks for a name until it gets one, and greets it. */
public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        String name = "";
        while (name.isEmpty()) {
            System.out.print("Name? ");
            name = keyboard.nextLine();
        }
        System.out.println("Hello, " + name + "!");
    }
}
