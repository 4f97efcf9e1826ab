import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.*;

public class ReactiveWalletClient {
    record Card(String id, String issuer, boolean expired) {}
    record Payee(String id, String name) {}

    private WebClient web;

    public Mono<Card> getCard(String id) { // expect wrong-action deleteCard
        return web.delete().uri("/cards/{id}", id).retrieve().bodyToMono(Card.class);
    }

    public Flux<Card> listCards() {
        return web.get().uri("/cards").retrieve().bodyToFlux(Card.class);
    }

    public Mono<Payee> removePayee(Payee payee) { // expect opposite-meaning addPayee
        return web.post().uri("/payees").bodyValue(payee).retrieve().bodyToMono(Payee.class);
    }

    public Mono<Boolean> hasCards() {
        return listCards().hasElements();
    }

    public Mono<Long> countPayees() { // expect wrong-subject countCards
        return listCards().count();
    }

    public Mono<Void> unlinkCard(String id) {
        return web.delete().uri("/cards/{id}", id).retrieve().bodyToMono(Void.class);
    }

    public Flux<Card> findExpiredCards() { // expect opposite-meaning findUnexpiredCards
        return listCards().filter(card -> !card.expired());
    }

    public Flux<Card> findUsableCards() {
        return listCards().filter(card -> !card.expired());
    }

    public Mono<Void> savePayee(Payee payee) { // expect opposite-meaning deletePayee
        return web.delete().uri("/payees/{id}", payee.id()).retrieve().bodyToMono(Void.class);
    }

    public Flux<Payee> searchPayees(Payee probe) {
        return web.post().uri("/payees/search").bodyValue(probe).retrieve().bodyToFlux(Payee.class);
    }

    public Mono<Card> findAllCards() { // expect wrong-subject findFirstCard
        return listCards().next();
    }

    public Mono<Void> freezeCard(String id) {
        return web.put().uri("/cards/{id}/freeze", id).retrieve().bodyToMono(Void.class);
    }

    public Flux<Card> findCardsByIssuer(String value) { // expect wrong-subject findCardsById
        return listCards().filter(card -> card.id().equals(value));
    }

    public Flux<String> listIssuers() {
        return listCards().map(Card::issuer).distinct();
    }
}
