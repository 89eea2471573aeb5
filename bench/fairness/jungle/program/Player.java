public enum Player {
    RED, BLACK;

    public Player other() {
        return this == RED ? BLACK : RED;
    }
}
