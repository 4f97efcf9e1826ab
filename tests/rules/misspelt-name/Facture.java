import java.util.List;

/** Une facture, avec ses lignes et l'adresse où elle doit être envoyée. */
interface Facture {
    /** Renvoie l'adresse du client, telle qu'elle a été saisie. */
    String getAdresse();

    /** Calcule le montant à payer, toutes taxes comprises. */
    long calculerMontant();

    /** Renvoie la liste des produits commandés. */
    List<String> getListeProduits();

    /** Renvoie le contexte dans lequel la facture a été créée. */
    String getContexte();
}
