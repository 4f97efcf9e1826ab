import android.app.Activity;
import android.content.Intent;
import android.view.View;
import android.view.inputmethod.InputMethodManager;
import android.widget.Button;
import android.widget.EditText;
import android.widget.ProgressBar;
import android.widget.Toast;

public class LoginActivity extends Activity {
    private EditText emailField;
    private EditText passwordField;
    private Button submitButton;
    private ProgressBar spinner;

    private void bindViews() { // false: opposite=releaseViews action=animateViews subject=bindLocationService unrelated=refreshToken
        emailField = findViewById(R.id.email);
        passwordField = findViewById(R.id.password);
        submitButton = findViewById(R.id.submit);
        spinner = findViewById(R.id.spinner);
    }

    private void showSpinner() { // false: opposite=hideSpinner action=measureSpinner subject=showBanner unrelated=readContacts
        spinner.setVisibility(View.VISIBLE);
    }

    private void disableSubmit() { // false: opposite=enableSubmit action=clickSubmit subject=disableBluetooth unrelated=loadAvatar
        submitButton.setEnabled(false);
        submitButton.setAlpha(0.5f);
    }

    private boolean validateEmail() { // false: action=eraseEmail subject=validatePassword unrelated=isTablet
        if (!emailField.getText().toString().contains("@")) {
            emailField.setError("Enter a valid email");
            return false;
        }
        return true;
    }

    private void clearPassword() { // false: opposite=fillPassword action=revealPassword subject=clearEmail unrelated=vibrate
        passwordField.setText("");
    }

    private void remember(String email) { // false: opposite=forgetEmail action=verifyEmail subject=rememberTheme unrelated=takePhoto
        getPreferences(MODE_PRIVATE).edit().putString("email", email).apply();
    }

    private void restoreEmail() { // false: opposite=persistEmail action=sendEmail subject=restoreScrollPosition unrelated=requestCamera
        emailField.setText(getPreferences(MODE_PRIVATE).getString("email", ""));
    }

    private void toast(String message) { // false: action=encryptMessage subject=showDatePicker unrelated=signOut
        Toast.makeText(this, message, Toast.LENGTH_SHORT).show();
    }

    private void goHome() { // false: action=closeHomeScreen subject=goToSettings unrelated=hashPin
        startActivity(new Intent(this, HomeActivity.class));
        finish();
    }

    private void dismissKeyboard() { // false: opposite=showKeyboard action=resizeKeyboard subject=dismissNotification unrelated=checkForUpdates
        View focused = getCurrentFocus();
        if (focused != null) {
            getSystemService(InputMethodManager.class).hideSoftInputFromWindow(focused.getWindowToken(), 0);
        }
    }

    void onLoginFailed(String reason) { // false: opposite=onLoginSucceeded action=performLogin subject=onBatteryLow unrelated=shareApp
        spinner.setVisibility(View.GONE);
        submitButton.setEnabled(true);
        clearPassword();
        toast("Login failed: " + reason);
    }

    private int dpToPx(int dp) { // false: opposite=pxToDp action=validateDp subject=dpToInches unrelated=unreadCount
        return Math.round(dp * getResources().getDisplayMetrics().density);
    }
}
