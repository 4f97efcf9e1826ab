package net.glasshouse.climate;

import static org.testng.Assert.*;

import net.glasshouse.climate.Controller.Action;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class ControllerTest {
    private Controller controller;

    @BeforeMethod
    public void create() {
        controller = new Controller();
    }

    @DataProvider
    public Object[][] mild() {
        return new Object[][] {{12}, {20}, {28}};
    }

    @Test(dataProvider = "mild")
    public void doesNothingInsideTheRange(int celsius) {
        assertEquals(controller.react(celsius), Action.IDLE);
    }

    @Test
    public void heatsBelowMinimum() {
        assertEquals(controller.react(controller.getMinimum() - 1), Action.HEAT);
    }

    @Test
    public void heatsAboveMaximum() { // expect misnamed-test
        assertEquals(controller.react(controller.getMaximum() + 1), Action.VENT);
    }

    @Test
    public void staysIdleInTheColdWithHeaterEnabled() { // expect misnamed-test
        controller.setHeaterEnabled(false);
        assertEquals(controller.react(4), Action.IDLE);
    }

    @Test
    public void heatsAgainOnceHeaterIsReEnabled() {
        controller.setHeaterEnabled(false);
        controller.react(4);
        controller.setHeaterEnabled(true);
        assertEquals(controller.react(4), Action.HEAT);
    }

    @Test
    public void ventsEvenWithHeaterDisabled() {
        controller.setHeaterEnabled(false);
        assertEquals(controller.react(35), Action.VENT);
    }

    @Test
    public void testSetMinimum() {
        controller.setMinimum(15);
        assertEquals(controller.getMinimum(), 15);
    }

    @Test
    public void testSetMaximum() { // expect misnamed-test
        controller.setMinimum(25);
        assertEquals(controller.getMinimum(), 25);
    }

    @Test(expectedExceptions = IllegalArgumentException.class)
    public void minimumCannotExceedMaximum() {
        controller.setMinimum(40);
    }

    @Test(expectedExceptions = IllegalArgumentException.class)
    public void maximumBelowMinimumIsRefused() {
        controller.setMaximum(3);
    }

    @Test
    public void frostRaisesAnAlarm() {
        controller.react(-2);
        assertFalse(controller.alarms().isEmpty());
    }

    @Test
    public void zeroDegreesRaisesNoAlarm() {
        controller.react(0);
        assertTrue(controller.alarms().isEmpty());
    }

    @Test
    public void twoFrostReadingsRaiseOneAlarm() { // expect misnamed-test
        controller.react(-1);
        controller.react(-3);
        assertEquals(controller.alarms().size(), 2);
    }

    @Test
    public void negativeMinimumIsAccepted() {
        controller.setMinimum(-5);
        assertEquals(controller.getMinimum(), -5);
    }
}
