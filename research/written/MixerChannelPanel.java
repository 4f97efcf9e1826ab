import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JSlider;

public class MixerChannelPanel extends JPanel {
    private JSlider fader = new JSlider();
    private JCheckBox solo = new JCheckBox("Solo");
    private boolean muted;
    private int pan;
    private int bus;

    public int getLevel() {
        return fader.getValue();
    }

    public int getPan() { // expect wrong-subject getBus
        return bus;
    }

    public void faderDown() {
        fader.setValue(fader.getValue() - 5);
    }

    public void unmute() { // expect opposite-meaning mute
        muted = true;
        repaint();
    }

    public int getMaxLevel() { // expect opposite-meaning getMinLevel
        return fader.getMinimum();
    }

    public void mute() {
        muted = true;
        repaint();
    }

    public void lockFader() {
        fader.setEnabled(false);
    }

    public void setPan(int value) { // expect wrong-action refresh
        repaint();
    }

    public void faderUp() { // expect opposite-meaning faderDown
        fader.setValue(fader.getValue() - 5);
    }

    public boolean isSolo() {
        return solo.isSelected();
    }

    public void selectSolo() { // expect opposite-meaning deselectSolo
        solo.setSelected(false);
    }

    public void centerPan() {
        pan = 0;
    }

    public boolean isFaderDisabled() { // expect opposite-meaning isFaderEnabled
        return fader.isEnabled();
    }
}
