package press.quarto.imposition;

public interface Finisher {

    void fold(int sheet);

    void trim(int sheet);

    void staple(int sheet);

    void glue(int sheet);
}
