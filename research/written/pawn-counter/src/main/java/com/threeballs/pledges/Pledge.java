package com.threeballs.pledges;

import java.math.BigDecimal;
import java.time.LocalDate;
import lombok.Data;

@Data
public class Pledge {

    private BigDecimal principal;
    private BigDecimal interest;
    private BigDecimal appraisal;
    private PledgeState state;
    private LocalDate dueDate;
    private LocalDate issueDate;
    private String customer;
}
