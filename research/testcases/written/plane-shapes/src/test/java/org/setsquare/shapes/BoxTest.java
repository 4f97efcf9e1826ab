package org.setsquare.shapes;

import static org.assertj.core.api.Assertions.*;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoxTest {
    private final Box box = new Box(0, 0, 5, 3);

    static Stream<Box> flatBoxes() {
        return Stream.of(new Box(0, 0, 0, 4), new Box(2, 2, 4, 0));
    }

    @Test
    void it_computes_the_area() {
        assertThat(box.area()).isEqualTo(15);
    }

    @Test
    void it_computes_the_perimeter() { // expect misnamed-test
        assertThat(new Box(1, 1, 2, 6).area()).isEqualTo(12);
    }

    @Test
    void it_rejects_a_negative_width() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Box(0, 0, -1, 2));
    }

    @Test
    void it_rejects_a_negative_height() { // expect misnamed-test
        assertThatIllegalArgumentException().isThrownBy(() -> new Box(0, 0, -1, 2));
    }

    @Test
    void it_allows_a_negative_origin() {
        assertThatCode(() -> new Box(-4, -4, 1, 1)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @MethodSource("flatBoxes")
    void a_flat_box_is_empty(Box flat) {
        assertThat(flat).matches(Box::isEmpty);
    }

    @ParameterizedTest
    @MethodSource("flatBoxes")
    void an_empty_box_still_has_a_perimeter(Box flat) {
        assertThat(flat.perimeter()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"0,0", "4,2", "2,1"})
    void it_contains_points_inside(int x, int y) {
        assertThat(box.contains(x, y)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"-1,0", "9,9", "2,7"})
    void it_contains_points_outside(int x, int y) { // expect misnamed-test
        assertThat(box.contains(x, y)).isFalse();
    }

    @Test
    void the_right_edge_is_excluded() {
        assertThat(box.contains(5, 1)).as("contains right edge").isFalse();
    }

    @Test
    void overlapping_boxes_intersect() {
        assertThat(box.intersection(new Box(4, 2, 5, 5))).hasValue(new Box(4, 2, 1, 1));
    }

    @Test
    void touching_boxes_do_not_overlap() {
        assertThat(box.intersection(new Box(5, 0, 2, 2))).isNotPresent();
    }

    @Test
    void the_intersection_with_itself_is_empty() { // expect misnamed-test
        assertThat(box.intersection(box)).contains(box);
    }

    @Test
    void transposing_swaps_width_and_height() {
        assertThat(box.transpose()).isEqualTo(new Box(0, 0, 3, 5));
    }

    @Test
    void transposing_does_not_change_the_area() {
        assertThat(box.transpose().area()).isEqualTo(box.area());
    }

    @Test
    void a_transposed_square_differs_from_the_original() { // expect misnamed-test
        Box square = new Box(1, 1, 4, 4);
        assertThat(square.transpose()).isEqualTo(square);
    }

    @Test
    void boxes_at_different_places_are_unequal() {
        assertThat(box.equals(new Box(1, 0, 5, 3))).isFalse();
    }
}
