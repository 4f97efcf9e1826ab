package art.claybarn.firing;

public interface KilnHardware {

    void openDamper();

    void openLid();

    void ignite();

    int topTemperature();

    int bottomTemperature();
}
