package vet.whisker.clinic;

public interface Lab {
    double glucose();

    double calcium();

    void orderXray(String pet);

    void orderUltrasound(String pet);

    boolean isOpen();
}
