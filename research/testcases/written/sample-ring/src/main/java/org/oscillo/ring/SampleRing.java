package org.oscillo.ring;

import java.util.LinkedList;
import java.util.NoSuchElementException;

public class SampleRing {
    private final LinkedList<Integer> samples = new LinkedList<>();
    private final int limit;

    public SampleRing(int limit) {
        this.limit = limit;
    }

    public void add(Integer sample) {
        if (sample == null) {
            throw new NullPointerException("sample");
        }
        if (samples.size() == limit) {
            samples.removeFirst();
        }
        samples.addLast(sample);
    }

    public Integer peekFirst() {
        return samples.peekFirst();
    }

    public Integer peekLast() {
        return samples.peekLast();
    }

    public int take() {
        if (samples.isEmpty()) {
            throw new NoSuchElementException();
        }
        return samples.removeFirst();
    }

    public boolean contains(int sample) {
        return samples.contains(sample);
    }

    public int size() {
        return samples.size();
    }

    public void clear() {
        samples.clear();
    }

    public SampleRing copy() {
        SampleRing other = new SampleRing(limit);
        other.samples.addAll(samples);
        return other;
    }

    @Override
    public String toString() {
        return samples.toString();
    }
}
