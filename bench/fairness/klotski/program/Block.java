/** One block. Its place is that of its top left square. */
public class Block {
    public static final int SMALL = 1;
    public static final int LYING = 2;
    public static final int STANDING = 3;
    public static final int LARGE = 4;

    final int kind;
    final int height;
    final int width;
    int top;
    int left;

    public Block(int kind, int top, int left) {
        this.kind = kind;
        this.top = top;
        this.left = left;
        height = kind == STANDING || kind == LARGE ? 2 : 1;
        width = kind == LYING || kind == LARGE ? 2 : 1;
    }

    public boolean covers(int row, int column) {
        return row >= top && row < top + height && column >= left && column < left + width;
    }
}
