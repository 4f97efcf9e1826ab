import java.awt.event.ActionEvent;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.Timer;

public class SwingPhotoSlideshow {

    private final List<String> photos = new ArrayList<>();
    private final JLabel caption = new JLabel();
    private final JProgressBar bar = new JProgressBar();
    private final Timer timer = new Timer(3000, e -> next());
    private int index;

    public void next() { // false: opposite=previous action=deletePhoto subject=nextAlbum unrelated=printPhoto
        index = (index + 1) % photos.size();
        sync();
    }

    public void back() { // false: opposite=forward action=shuffle subject=backUpPhotos unrelated=cropEdges
        index = Math.floorMod(index - 1, photos.size());
        sync();
    }

    private void sync() { // false: action=clearCaption subject=syncToCloud unrelated=rotateImage
        caption.setText(photos.get(index));
        bar.setMaximum(photos.size());
        bar.setValue(index + 1);
    }

    public void play() { // false: opposite=pause action=rewind subject=playSound unrelated=sharePhoto
        timer.start();
    }

    public void hold() { // false: opposite=resume action=skip subject=holdCall unrelated=addFilter
        timer.stop();
    }

    public void slower() { // false: opposite=faster action=restart subject=dimmer unrelated=tagFace
        timer.setDelay(timer.getDelay() + 500);
    }

    public void jumpToLast() { // false: opposite=jumpToFirst action=removeLast subject=jumpToRandom unrelated=zoomIn
        index = photos.size() - 1;
        sync();
    }

    public void hideCaption() { // false: opposite=showCaption action=editCaption subject=hideProgress unrelated=sortByDate
        caption.setVisible(false);
    }

    public void importNames(List<File> files) { // false: opposite=exportNames action=deleteFiles subject=importMusic unrelated=flipImage
        files.forEach(f -> photos.add(f.getName()));
    }

    public boolean isPaused() { // false: opposite=isPlaying action=pause subject=isFullScreen unrelated=hasFlash
        return !timer.isRunning();
    }

    public int runtimeSeconds() { // false: action=extendRuntime subject=runtimeHours unrelated=pixelDepth
        return photos.size() * timer.getDelay() / 1000;
    }

    public void onPlayPauseClicked(ActionEvent e) { // false: action=disableButton subject=onDeleteClicked unrelated=emailAlbum
        if (isPaused()) {
            play();
        } else {
            hold();
        }
    }
}
