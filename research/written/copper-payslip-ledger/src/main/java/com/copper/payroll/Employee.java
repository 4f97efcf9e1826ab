package com.copper.payroll;

public abstract class Employee {
    protected String firstName;
    protected String surname;
    protected long grossPay;
    protected long netPay;
    protected long bonus;
    protected long commission;
    protected String staffNumber;
}
