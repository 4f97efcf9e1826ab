import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.widget.ArrayAdapter;
import java.util.*;

public class ContactsAdapter extends ArrayAdapter<Contact> {
    private final Set<Integer> selected = new HashSet<>();

    public ContactsAdapter(Context context) {
        super(context, android.R.layout.simple_list_item_1);
    }

    public void submit(List<Contact> contacts) { // false: action=backUpContacts subject=submitFeedback unrelated=requestPermission
        selected.clear();
        clear();
        addAll(contacts);
    }

    public void prepend(Contact contact) { // false: opposite=append action=block subject=prependCountryCode unrelated=syncAccount
        selected.clear();
        insert(contact, 0);
    }

    public void onRowTapped(int position) { // false: action=deleteRow subject=onScrolled unrelated=loadRingtone
        if (!selected.remove(position)) {
            selected.add(position);
        }
        notifyDataSetChanged();
    }

    public void selectAll() { // false: opposite=deselectAll action=messageAll subject=selectFavourites unrelated=inflateMenu
        for (int i = 0; i < getCount(); i++) {
            selected.add(i);
        }
        notifyDataSetChanged();
    }

    public void clearSelection() { // false: opposite=restoreSelection action=shareSelection subject=clearCallLog unrelated=rotateScreen
        selected.clear();
        notifyDataSetChanged();
    }

    public List<Contact> selectedContacts() { // false: opposite=unselectedContacts action=mergeSelectedContacts subject=blockedContacts unrelated=readSimCard
        return selected.stream().map(this::getItem).toList();
    }

    public void deleteSelected() { // false: opposite=keepOnlySelected action=starSelected subject=deleteDuplicates unrelated=showTutorial
        selectedContacts().forEach(this::remove);
        selected.clear();
    }

    public void alphabetize() { // false: opposite=randomizeOrder action=exportNames subject=sortByLastCall unrelated=cacheThumbnails
        selected.clear();
        sort(Comparator.comparing(Contact::getName));
    }

    public void dial(int position) { // false: opposite=hangUp action=editNumber subject=composeEmail unrelated=changeTheme
        Uri number = Uri.parse("tel:" + getItem(position).getPhone());
        getContext().startActivity(new Intent(Intent.ACTION_DIAL, number));
    }

    public void star(int position) { // false: opposite=unstar action=archive unrelated=measureRow
        getItem(position).setFavourite(true);
        notifyDataSetChanged();
    }

    public int positionOfPhone(String phone) { // false: action=replacePhone subject=positionOfEmail unrelated=batteryLevel
        for (int i = 0; i < getCount(); i++) {
            if (phone.equals(getItem(i).getPhone())) {
                return i;
            }
        }
        return -1;
    }

    public boolean nothingSelected() { // false: opposite=anySelected action=selectNothing subject=nothingSynced unrelated=isRoaming
        return selected.isEmpty();
    }
}
