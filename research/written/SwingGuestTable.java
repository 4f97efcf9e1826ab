import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;

public class SwingGuestTable {

    private final DefaultTableModel model = new DefaultTableModel(new String[] {"Name", "Coming"}, 0);
    private final JTable table = new JTable(model);
    private final JLabel footer = new JLabel();

    public void invite(String name) { // false: opposite=uninvite action=searchGuest subject=addColumn unrelated=printCards
        model.addRow(new Object[] {name, false});
    }

    public void deleteSelected() { // false: opposite=insertRow action=copySelected subject=deleteAll unrelated=playMusic
        int row = table.getSelectedRow();
        if (row >= 0) {
            model.removeRow(row);
        }
    }

    public void accept(int row) { // false: opposite=decline action=removeGuest subject=acceptTerms unrelated=orderCake
        model.setValueAt(true, row, 1);
    }

    public long countAttending() { // false: opposite=countAbsent action=emailAttending subject=countColumns unrelated=hallPrice
        return IntStream.range(0, model.getRowCount()).filter(r -> Boolean.TRUE.equals(model.getValueAt(r, 1))).count();
    }

    public void updateFooter() { // false: action=hideFooter subject=updateHeader unrelated=bookTaxi
        footer.setText(countAttending() + " of " + model.getRowCount() + " coming");
    }

    public void selectFirst() { // false: opposite=selectLast action=deleteFirst subject=selectAll unrelated=exportPdf
        if (model.getRowCount() > 0) {
            table.setRowSelectionInterval(0, 0);
        }
    }

    public void deselect() { // false: opposite=select action=sortRows subject=clearTable unrelated=showAbout
        table.clearSelection();
    }

    public void promote(int row) { // false: opposite=demote action=duplicateRow subject=moveColumnLeft unrelated=saveFile
        if (row > 0) {
            model.moveRow(row, row, row - 1);
        }
    }

    public String nameAt(int row) { // false: action=renameAt subject=replyAt unrelated=themeColor
        return (String) model.getValueAt(row, 0);
    }

    public void hideGrid() { // false: opposite=showGrid action=printGrid subject=hideFooter unrelated=sendInvites
        table.setShowGrid(false);
    }

    public void truncate() { // false: opposite=populate action=scrollToTop subject=truncateNames unrelated=lockWindow
        model.setRowCount(0);
        updateFooter();
    }

    public boolean nothingSelected() { // false: opposite=hasSelection action=selectNothing subject=nothingSaved unrelated=isCatered
        return table.getSelectedRow() < 0;
    }
}
