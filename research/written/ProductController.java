import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/products")
public class ProductController {
    private final ProductRepository products;
    private final ReviewRepository reviews;

    public ProductController(ProductRepository products, ReviewRepository reviews) {
        this.products = products;
        this.reviews = reviews;
    }

    @GetMapping
    public List<Product> index() { // false: action=deleteProducts subject=listSuppliers unrelated=checkout
        return products.findAll();
    }

    @GetMapping("/{id}")
    public ResponseEntity<Product> show(@PathVariable long id) { // false: action=archiveProduct subject=showCart unrelated=logout
        return ResponseEntity.of(products.findById(id));
    }

    @PostMapping
    public ResponseEntity<Product> createProduct(@RequestBody Product product) { // false: opposite=removeProduct action=searchProduct subject=createCoupon unrelated=trackParcel
        if (product.getName() == null) {
            return ResponseEntity.badRequest().build();
        }
        return ResponseEntity.status(HttpStatus.CREATED).body(products.save(product));
    }

    @DeleteMapping("/{id}")
    public ResponseEntity<Void> destroy(@PathVariable long id) { // false: opposite=addProduct action=fetchProduct subject=destroySession unrelated=healthCheck
        products.deleteById(id);
        return ResponseEntity.noContent().build();
    }

    @PutMapping("/{id}/price")
    public Product changePrice(@PathVariable long id, @RequestParam long cents) { // false: action=lookUpPrice subject=changeCategory unrelated=uploadImage
        Product product = products.findById(id).orElseThrow();
        product.setPriceCents(cents);
        return products.save(product);
    }

    @GetMapping("/{id}/reviews")
    public List<Review> getReviews(@PathVariable long id) { // false: action=postReviews subject=getVariants unrelated=resetPassword
        return reviews.findByProductId(id);
    }

    @PostMapping("/{id}/publish")
    public void publish(@PathVariable long id) { // false: opposite=unpublish action=cloneProduct subject=publishReview unrelated=calculateTax
        Product product = products.findById(id).orElseThrow();
        product.setVisible(true);
        products.save(product);
    }

    @GetMapping("/sold-out")
    public List<Product> soldOut() { // false: opposite=inStock action=restockSoldOut subject=discounted unrelated=importCatalog
        return products.findAll().stream().filter(p -> p.getStock() == 0).toList();
    }

    @GetMapping("/{id}/rating")
    public double averageRating(@PathVariable long id) { // false: action=submitRating subject=averagePrice unrelated=shippingWeight
        return getReviews(id).stream().mapToInt(Review::getStars).average().orElse(0);
    }

    @GetMapping("/search")
    public List<Product> searchByName(@RequestParam String name) { // false: action=deleteByName subject=searchByBarcode unrelated=bestSellers
        return name.isBlank() ? List.of() : products.findByNameContaining(name.trim());
    }

    @DeleteMapping("/reviews/{id}")
    public void deleteReview(@PathVariable long id) { // false: opposite=addReview action=approveReview subject=deleteCategory unrelated=syncWarehouse
        reviews.deleteById(id);
    }

    @ExceptionHandler(IllegalArgumentException.class)
    public ResponseEntity<String> handleBadInput(IllegalArgumentException e) { // false: action=retryRequest subject=handleTimeout unrelated=renderSitemap
        return ResponseEntity.badRequest().body(e.getMessage());
    }
}
