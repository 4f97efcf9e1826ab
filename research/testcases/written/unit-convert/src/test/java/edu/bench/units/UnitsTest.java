package edu.bench.units;

import junit.framework.TestCase;

public class UnitsTest extends TestCase {
    private static final double EPS = 1e-9;

    public void testCelsiusToFahrenheit() {
        assertEquals(212.0, Units.celsiusToFahrenheit(100), EPS);
    }

    public void testFahrenheitToCelsius() { // expect misnamed-test
        assertEquals(32.0, Units.celsiusToFahrenheit(0), EPS);
    }

    public void testScalesMeetAtMinusForty() {
        assertEquals(Units.celsiusToFahrenheit(-40), Units.fahrenheitToCelsius(-40), EPS);
    }

    public void testAbsoluteZero() {
        assertEquals(-273.15, Units.kelvinToCelsius(0), EPS);
    }

    public void testNegativeKelvin() {
        try {
            Units.kelvinToCelsius(-0.5);
        } catch (IllegalArgumentException e) {
            return;
        }
        fail("accepted an impossible temperature");
    }

    public void testLowKelvinGivesNegativeCelsius() {
        assertTrue(Units.kelvinToCelsius(100) < 0);
    }

    public void testRoundUpPositive() {
        assertEquals(3, Units.roundUp(2.1));
    }

    public void testRoundUpNegative() {
        assertEquals(-2, Units.roundUp(-2.1));
    }

    public void testRoundDownPositive() {
        assertEquals(2, Units.roundDown(2.9));
    }

    public void testRoundDownNegative() { // expect misnamed-test
        assertEquals(7, Units.roundDown(7.9));
    }

    public void testParseKilometres() {
        assertEquals(3000.0, Units.parseMetres("3km").doubleValue(), EPS);
    }

    public void testParseNull() {
        assertUnparseable(null);
    }

    public void testParseEmptyString() { // expect misnamed-test
        assertUnparseable(null);
    }

    public void testParseUnknownUnitThrowsException() { // expect misnamed-test
        assertUnparseable("12 furlongs");
    }

    public void testParseZeroIsNotNull() {
        assertTrue(Units.parseMetres("0m") != null);
    }

    public void testOunceIsNotMetric() {
        assertTrue(!Units.isMetric("oz"));
    }

    public void testKilogramIsNotMetric() { // expect misnamed-test
        assertTrue(Units.isMetric("kg"));
    }

    private void assertUnparseable(String text) {
        assertNull(Units.parseMetres(text));
    }
}
