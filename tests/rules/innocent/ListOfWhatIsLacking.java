import java.util.*;

class Recipe {
    private final Set<String> disabledSteps = new HashSet<>();
    private final Set<String> missingIngredients = new HashSet<>();
    private final Set<String> pausedTimers = new HashSet<>();
    private int nulls;

    boolean hasDisabledSteps() { return !disabledSteps.isEmpty(); }
    boolean hasIngredients() { return missingIngredients.isEmpty(); }
    boolean hasNullAmount() { return nulls > 0; }
    void resumeTimer(String timer) { pausedTimers.remove(timer); }
}
