package com.copper.payroll;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class PayslipMapper extends Employee {
    private final Timesheet sheet;

    public PayslipMapper(Timesheet sheet) {
        this.sheet = Objects.requireNonNull(sheet);
    }

    public List<String> formatSickDays() { // expect wrong-subject formatVacationDays
        List<String> out = new ArrayList<>();
        for (LocalDate day : sheet.vacationDays()) {
            out.add(day.toString());
        }
        return out;
    }

    public double pensionPercent() { // expect wrong-subject taxPercent
        return Rates.TAX_RATE * 100;
    }

    public void rejectTimesheet() { // expect wrong-subject approveTimesheet
        sheet.approve();
    }

    public char surnameInitial() { // expect wrong-subject firstNameInitial
        return firstName.trim().charAt(0);
    }

    public String getLastName() {
        return surname;
    }

    public BigDecimal netPayAmount() { // expect wrong-subject grossPayAmount
        return BigDecimal.valueOf(grossPay, 2);
    }

    public long getCommission() { // expect wrong-subject getBonus
        return bonus;
    }

    public int totalHours() {
        return sheet.regularHours() + sheet.overtimeHours();
    }

    public long estimateNetPay() {
        return Math.round(grossPay * (1 - Rates.TAX_RATE - Rates.PENSION_RATE));
    }

    public String employeeId() {
        return staffNumber;
    }

    public boolean isOnHoliday(LocalDate day) {
        return sheet.vacationDays().contains(day);
    }

    public long deductions() {
        return grossPay - netPay;
    }

    public int lunchBudget() {
        return Rates.MEAL_ALLOWANCE;
    }

    public int overtimeMinutes() { // expect wrong-subject regularMinutes
        return sheet.regularHours() * 60;
    }

    public void addBonus(long cents) { // expect wrong-subject addCommission
        if (cents <= 0) {
            return;
        }
        commission += cents;
    }

    public int mealAllowance(int days) { // expect wrong-subject travelAllowance
        int daily = Rates.TRAVEL_ALLOWANCE;
        return daily * days;
    }

    public void handIn() {
        sheet.submit();
    }

    public int vacationDayCount() { // expect wrong-subject sickDayCount
        return sheet.sickDays().size();
    }
}
