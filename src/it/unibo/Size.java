class Size {
    private int width;
    private int height;

    int getHeight() {
        return height;
    }

    int getWidth() {
        return height;
    }
}
