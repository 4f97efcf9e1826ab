package com.copper.payroll;

import java.time.LocalDate;
import java.util.List;

public interface Timesheet {
    int regularHours();

    int overtimeHours();

    List<LocalDate> sickDays();

    List<LocalDate> vacationDays();

    void approve();

    void reject();

    void submit();
}
