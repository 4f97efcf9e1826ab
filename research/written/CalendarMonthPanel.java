import javax.swing.JPanel;

public class CalendarMonthPanel extends JPanel {
    private int month;
    private int year;
    private boolean weekendsShown;
    private boolean editable;
    private String event;

    public void nextYear() { // expect opposite-meaning previousYear
        year--;
        repaint();
    }

    public void showWeekends() { // expect opposite-meaning hideWeekends
        weekendsShown = false;
        revalidate();
    }

    public int getYear() { // expect wrong-subject getBaseYear
        return 2000;
    }

    public void process6() { // expect unlikely-name clearEvent
        event = null;
        repaint();
    }

    public void previousMonth() { // expect opposite-meaning nextMonth
        month = (month + 1) % 12;
    }

    public boolean hasEvent() { // expect opposite-meaning hasNoEvent
        return event == null || event.isEmpty();
    }

    public boolean isReadOnly() { // expect opposite-meaning isEditable
        return editable;
    }

    public int getMonth() {
        return month;
    }

    public void hideWeekends() {
        weekendsShown = false;
    }

    public void previousYear() {
        year--;
        repaint();
    }

    public boolean isDecember() {
        return month == 11;
    }

    public void setEvent(String text) {
        event = text;
    }

    public void makeReadOnly() {
        editable = false;
    }
}
