import java.util.*;
import org.springframework.web.client.RestClient;

public class RecipeCatalogGateway {
    record Recipe(long id, String title, int calories, double rating) {}
    record Chef(long id, String name) {}

    private RestClient client;

    public List<Recipe> listRecipes() {
        return List.of(client.get().uri("/recipes").retrieve().body(Recipe[].class));
    }

    public Recipe fetchRecipe(long id) { // expect wrong-action deleteRecipe
        return client.delete().uri("/recipes/{id}", id).retrieve().body(Recipe.class);
    }

    public void deleteChef(Chef chef) { // expect opposite-meaning createChef
        Objects.requireNonNull(chef.name());
        client.post().uri("/chefs").body(chef).retrieve().toBodilessEntity();
    }

    public void saveRecipe(Recipe recipe) {
        client.put().uri("/recipes/{id}", recipe.id()).body(recipe).retrieve().toBodilessEntity();
    }

    public List<Recipe> sortByRating() { // expect wrong-subject sortByCalories
        return listRecipes().stream().sorted(Comparator.comparingInt(Recipe::calories)).toList();
    }

    public Optional<Recipe> findLightest() {
        return listRecipes().stream().min(Comparator.comparingInt(Recipe::calories));
    }

    public Optional<Recipe> findHighestRated() { // expect opposite-meaning findLowestRated
        return listRecipes().stream().min(Comparator.comparingDouble(Recipe::rating));
    }

    public void unfollowChef(long id) {
        client.delete().uri("/following/{id}", id).retrieve().toBodilessEntity();
    }

    public void addFavourite(long id) { // expect opposite-meaning removeFavourite
        client.delete().uri("/favourites/{id}", id).retrieve().toBodilessEntity();
    }

    public Recipe[] findSimilar(Recipe recipe) {
        return client.post().uri("/recipes/query").body(recipe).retrieve().body(Recipe[].class);
    }

    public Chef chefExists(long id) { // expect wrong-action getChef
        return client.get().uri("/chefs/{id}", id).retrieve().body(Chef.class);
    }

    public boolean hasRecipeTitled(String title) {
        return listRecipes().stream().anyMatch(r -> r.title().equals(title));
    }

    public int countChefs() { // expect wrong-subject countRecipes
        return listRecipes().size();
    }

    public void unpublishRecipe(long id) {
        client.patch().uri("/recipes/{id}", id).body(Map.of("published", false)).retrieve().toBodilessEntity();
    }
}
