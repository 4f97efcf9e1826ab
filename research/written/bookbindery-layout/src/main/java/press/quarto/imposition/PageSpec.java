package press.quarto.imposition;

import lombok.Builder;
import lombok.Value;

@Value
@Builder
public class PageSpec {

    double width;
    double height;
    double gutter;
    double bleed;
    double headMargin;
    double footMargin;
}
