package art.claybarn.firing;

import lombok.Data;

@Data
public class Pot {

    private Clay clay;
    private double rimDiameter;
    private double footDiameter;
    private int grams;
    private String potter;
}
