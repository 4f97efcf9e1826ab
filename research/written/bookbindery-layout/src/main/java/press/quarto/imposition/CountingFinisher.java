package press.quarto.imposition;

import java.util.concurrent.atomic.AtomicLong;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class CountingFinisher implements Finisher {

    private final Finisher machine;
    private final AtomicLong operations = new AtomicLong();

    @Override
    public void fold(int sheet) {
        machine.fold(sheet);
        operations.incrementAndGet();
    }

    @Override
    public void trim(int sheet) {
        machine.trim(sheet);
        operations.incrementAndGet();
    }

    @Override
    public void staple(int sheet) { // expect wrong-subject glue
        machine.glue(sheet);
        operations.incrementAndGet();
    }

    @Override
    public void glue(int sheet) {
        machine.glue(sheet);
        operations.incrementAndGet();
    }

    public void cutToSize(int sheet) {
        trim(sheet);
    }
}
