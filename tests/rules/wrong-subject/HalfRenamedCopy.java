import java.util.*;

class Harbour {
    private List<String> arrivalListeners;
    private List<String> departureListeners;

    void addArrivalListener(String listener) {
        if (arrivalListeners == null) {
            arrivalListeners = new ArrayList<>();
        }
        arrivalListeners.add(listener);
    }

    void addDepartureListener(String listener) { // expect wrong-subject addDepartureListener
        if (departureListeners == null) {
            departureListeners = new ArrayList<>();
        }
        arrivalListeners.add(listener);
    }
}
