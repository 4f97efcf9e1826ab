package health.renal.ward;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class AuditedPump implements PumpUnit {

    private final PumpUnit delegate;
    private final List<Instant> interventions = new ArrayList<>();

    @Override
    public int bloodFlow() {
        return delegate.bloodFlow();
    }

    @Override
    public int dialysateFlow() {
        return delegate.dialysateFlow();
    }

    @Override
    public int arterialPressure() {
        return delegate.arterialPressure();
    }

    @Override
    public int venousPressure() { // expect wrong-subject arterialPressure
        return delegate.arterialPressure();
    }

    @Override
    public void startHeparin() {
        interventions.add(Instant.now());
        delegate.startHeparin();
    }

    @Override
    public void startSaline() {
        interventions.add(Instant.now());
        delegate.startSaline();
    }

    @Override
    public void mute() {
        delegate.mute();
    }

    @Override
    public void shutdown() {
        delegate.shutdown();
    }

    public void close() {
        delegate.shutdown();
    }
}
