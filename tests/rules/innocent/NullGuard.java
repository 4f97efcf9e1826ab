import java.util.function.BooleanSupplier;

class Step {
    private BooleanSupplier ready;

    boolean ready() { return ready == null || ready.getAsBoolean(); }
}
