package shop.bespoke.workroom;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class SuitCommission extends Commission {

    private final Messenger messenger;

    public void postponeFitting(int days) { // expect wrong-subject postponeCollection
        if (collectionDate != null) {
            collectionDate = collectionDate.plusDays(days);
        }
    }

    public Optional<String> getCutter() { // expect wrong-subject getFinisher
        return Optional.ofNullable(finisher);
    }

    public void remindBySms() { // expect wrong-subject remindByEmail
        String text = "Your suit is waiting for you";
        messenger.sendEmail(client, text);
    }

    public void useLinen() { // expect wrong-subject useSilk
        this.fabric = Fabric.SILK;
    }

    public BigDecimal depositInEuros() { // expect wrong-subject priceInEuros
        return BigDecimal.valueOf(priceCents).movePointLeft(2);
    }

    public String getCustomer() {
        return client;
    }

    public Fabric getCloth() {
        return fabric;
    }

    public int balanceCents() {
        return priceCents - depositCents;
    }

    public int suggestedDeposit() {
        return priceCents / 2;
    }

    public LocalDate pickupDay() {
        return collectionDate;
    }

    public void textClient(String message) {
        messenger.sendSms(client, message);
    }

    public void optOut() {
        messenger.block(client);
    }
}
