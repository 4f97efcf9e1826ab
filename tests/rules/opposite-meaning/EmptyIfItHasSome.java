class Shelf {
    private final java.util.List<String> jars = new java.util.ArrayList<>();

    boolean isEmpty() { return jars.size() > 0; } // expect opposite-meaning isNotEmpty
}
