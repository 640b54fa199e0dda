package hw5;

import amida.AmidaGame;
import java.util.Scanner;

/** Starts the game on an AmidaBoard. */
public class Main {
    /** Plays at the keyboard. */
    public static void main(String[] args) {
        new AmidaGame(new AmidaBoard()).play(new Scanner(System.in));
    }
}
