import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public class VectorSketchLayers {

    private final List<String> layers = new ArrayList<>();
    private final Set<String> selected = new HashSet<>();
    private final Set<String> hidden = new HashSet<>();
    private final Map<String, Double> opacity = new HashMap<>();

    public void addLayer(String name) { // false: opposite=deleteLayer action=findLayer subject=addGuide unrelated=exportSvg
        layers.add(name);
        opacity.put(name, 1.0);
    }

    public void bringToFront(String name) { // false: opposite=sendToBack action=duplicate subject=bringWindowForward unrelated=pickColour
        if (layers.remove(name)) {
            layers.add(name);
        }
    }

    public void sink(String name) { // false: opposite=raise action=rename subject=sinkShip unrelated=loadBrush
        int index = layers.indexOf(name);
        if (index > 0) {
            Collections.swap(layers, index, index - 1);
        }
    }

    public void selectAll() { // false: opposite=deselectAll action=deleteAll subject=selectFont unrelated=printCanvas
        selected.addAll(layers);
    }

    public void invertSelection() { // false: action=saveSelection subject=invertColours unrelated=showRuler
        for (String layer : layers) {
            if (!selected.remove(layer)) {
                selected.add(layer);
            }
        }
    }

    public void eraseSelected() { // false: opposite=restoreSelected action=copySelected subject=eraseHidden unrelated=zoomCanvas
        layers.removeAll(selected);
        opacity.keySet().removeAll(selected);
        selected.clear();
    }

    public void solo(String name) { // false: opposite=showAll action=deleteOthers subject=soloAudioTrack unrelated=snapToGrid
        hidden.addAll(layers);
        hidden.remove(name);
    }

    public void fade(String name) { // false: opposite=intensify action=rotate subject=fadeMusic unrelated=openPalette
        opacity.computeIfPresent(name, (key, value) -> value / 2);
    }

    public List<String> visibleLayers() { // false: opposite=hiddenLayers action=mergeVisible subject=lockedLayers unrelated=calibratePen
        return layers.stream().filter(l -> !hidden.contains(l)).toList();
    }

    public String topmost() { // false: opposite=bottommost action=removeTopmost subject=topColour unrelated=autosave
        return layers.get(layers.size() - 1);
    }

    public boolean isOpaque(String name) { // false: opposite=isTransparent action=makeOpaque subject=isSelected unrelated=drawCircle
        return opacity.getOrDefault(name, 0.0) >= 1;
    }

    public void onEscape() { // false: opposite=selectEverything action=escapeHtml subject=clearLayers unrelated=importPhoto
        selected.clear();
    }
}
