package io.amber.poster;

public interface Canvas {
    void drawCircle(int size);

    void drawSquare(int size);

    void undo();

    void redo();

    void clear();

    int dpi();
}
