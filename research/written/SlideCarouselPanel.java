import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;

public class SlideCarouselPanel extends JPanel {
    private List<String> slides = new ArrayList<>();
    private int index;
    private boolean playing;
    private JLabel caption = new JLabel();

    public void next() { // expect opposite-meaning previous
        index--;
        repaint();
    }

    public void setCaption(String text) {
        caption.setText(text);
    }

    public void hideCaption() { // expect opposite-meaning showCaption
        caption.setVisible(true);
        revalidate();
    }

    public String lastSlide() { // expect opposite-meaning firstSlide
        return slides.get(0);
    }

    public void play() { // expect opposite-meaning stop
        playing = false;
        repaint();
    }

    public boolean hasPrevious() {
        return index > 0;
    }

    public boolean isPaused() {
        return !playing;
    }

    public void previous() {
        index = (index + slides.size() - 1) % slides.size();
    }

    public void pause() {
        playing = false;
    }

    public void process4(String path) { // expect unlikely-name addSlide
        slides.add(path);
    }

    public int getSlideNumber() {
        return index + 1;
    }

    public boolean hasSlides() { // expect opposite-meaning isEmpty
        return slides.isEmpty();
    }

    public boolean hasNext() { // expect opposite-meaning isAtEnd
        return index >= slides.size() - 1;
    }
}
