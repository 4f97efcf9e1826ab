import java.util.*;

public class ShelterAdoptionEndpoint {
    record Pet(long id, String breed, int age) {}
    record Owner(long id, String name) {}

    interface CrudService<T> {
        T get(long id);
        List<T> list();
        T create(T value);
        T remove(long id);
    }

    private CrudService<Pet> petService;
    private CrudService<Owner> ownerService;

    public Owner getPet(long id) { // expect wrong-subject getOwner
        return ownerService.get(id);
    }

    public Pet admit(Pet pet) {
        return petService.create(pet);
    }

    public Owner viewOwner(long id) { // expect wrong-action removeOwner
        return ownerService.remove(id);
    }

    public List<Pet> browse() {
        return petService.list();
    }

    public Pet deletePet(Pet pet) { // expect opposite-meaning createPet
        Objects.requireNonNull(pet.breed(), "breed");
        return petService.create(pet);
    }

    public boolean isRegisteredOwner(long id) {
        return ownerService.get(id) != null;
    }

    public List<Pet> petsOlderThan(int years) { // expect opposite-meaning petsYoungerThan
        return petService.list().stream().filter(p -> p.age() < years).toList();
    }

    public List<Pet> findAllOfBreed(String breed) {
        return petService.list().stream().filter(p -> p.breed().equals(breed)).toList();
    }

    public Owner searchOwner(String name) { // expect wrong-action createOwner
        return ownerService.create(new Owner(0, name));
    }

    public long countBreeds() {
        return petService.list().stream().map(Pet::breed).distinct().count();
    }

    public Pet isAdoptable(long id) { // expect wrong-action getPet
        return petService.get(id);
    }

    public void deregisterOwner(long id) {
        ownerService.remove(id);
    }

    public void saveOwner(Owner owner) { // expect opposite-meaning removeOwner
        Owner existing = ownerService.get(owner.id());
        ownerService.remove(existing.id());
    }

    public Optional<Pet> findOldestPet() {
        return petService.list().stream().max(Comparator.comparingInt(Pet::age));
    }
}
