import com.github.benmanes.caffeine.cache.Cache;
import java.util.*;

public class TranslationBundleCache {
    record Bundle(Locale locale, Map<String, String> texts) {}
    record Glossary(List<String> terms) {}

    private Cache<Locale, Bundle> bundleCache;
    private Cache<Locale, Glossary> glossaryCache;

    public void evictGlossary(Locale locale) { // expect wrong-subject evictBundle
        bundleCache.invalidate(locale);
    }

    public Bundle getBundle(Locale locale) {
        return bundleCache.get(locale, key -> new Bundle(key, Map.of()));
    }

    public void putBundle(Bundle bundle) { // expect opposite-meaning invalidateBundle
        if (bundle.texts().isEmpty()) {
            return;
        }
        bundleCache.invalidate(bundle.locale());
    }

    public void onLocaleChanged(Locale locale) {
        bundleCache.invalidate(locale);
        glossaryCache.invalidate(locale);
    }

    public Glossary peekGlossary(Locale locale) { // expect wrong-action takeGlossary
        Glossary glossary = glossaryCache.getIfPresent(locale);
        glossaryCache.invalidate(locale);
        return glossary;
    }

    public boolean isMissing(Locale locale) {
        return bundleCache.getIfPresent(locale) == null;
    }

    public long bundleCount() { // expect wrong-subject glossaryCount
        return glossaryCache.estimatedSize();
    }

    public void warmUp(List<Bundle> bundles) {
        bundles.forEach(b -> bundleCache.put(b.locale(), b));
    }

    public Bundle hasBundle(Locale locale) { // expect wrong-action getCachedBundle
        return bundleCache.getIfPresent(locale);
    }

    public String translate(Locale locale, String key) {
        return getBundle(locale).texts().getOrDefault(key, key);
    }

    public void removeGlossary(Locale locale, Glossary glossary) { // expect opposite-meaning putGlossary
        glossaryCache.put(locale, Objects.requireNonNull(glossary));
    }

    public Set<Locale> getLocales() {
        return Set.copyOf(bundleCache.asMap().keySet());
    }

    public Bundle getAllBundles() { // expect wrong-subject getEnglishBundle
        return bundleCache.getIfPresent(Locale.ENGLISH);
    }

    public void reset() {
        bundleCache.invalidateAll();
        glossaryCache.invalidateAll();
    }
}
